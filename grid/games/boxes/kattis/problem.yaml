name: Pushing Boxes
validation: custom
limits:
  output: @OUTPUT_MIB@
