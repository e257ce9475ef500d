name: Pushing Boxes
@LEGACY?validation: custom
@LEGACY?validator_flags: case_sensitive space_change_sensitive
limits:
  output: @OUTPUT_MIB@
