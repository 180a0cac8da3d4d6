ladder_layer(check ladder_solvers)
