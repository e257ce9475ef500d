name: Racetrack
@LEGACY?validation: default
@LEGACY?validator_flags: case_sensitive
