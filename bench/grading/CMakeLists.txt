ladder_layer(grading COLD ladder_analysis ladder_check)
