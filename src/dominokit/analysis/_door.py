"""What the other folders may use of `analysis`, besides its public names."""

from dominokit.analysis._inference import carried_evidence, possible_masks, require_inference, require_view
