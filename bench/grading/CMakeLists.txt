ladder_layer(grading ladder_growth)
