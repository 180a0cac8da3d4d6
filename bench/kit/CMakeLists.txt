ladder_layer(kit ladder_check)
ladder_embed(ladder_kit kit_file run.sh)
