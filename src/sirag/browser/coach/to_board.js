// The page of hints is for phones without scripts. Others get there by a tap that came too early.

location.replace("../?hint");
