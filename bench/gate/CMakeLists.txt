ladder_layer(gate ladder_analysis ladder_check)
