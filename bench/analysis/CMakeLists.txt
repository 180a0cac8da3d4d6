ladder_layer(analysis ladder_run)
