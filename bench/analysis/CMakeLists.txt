ladder_layer(analysis COLD ladder_run)
