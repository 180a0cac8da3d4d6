ladder_layer(kit ladder_check)
