ladder_layer(gate COLD ladder_analysis ladder_check)
