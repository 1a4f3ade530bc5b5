"""What screens are made of: boxes, drawing, input, sound and widgets."""
