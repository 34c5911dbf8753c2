packages:
  # Write your copy's URL here, and pin the revision to a tag or a commit.
  - git: "{{ env_var('CITEGAUGE_GIT_URL') }}"
    revision: main
    warn-unpinned: false
