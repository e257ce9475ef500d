name: Racetrack
validation: default
validator_flags: case_sensitive
