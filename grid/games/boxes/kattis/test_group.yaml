output_validator_args: [case_sensitive, space_change_sensitive]
