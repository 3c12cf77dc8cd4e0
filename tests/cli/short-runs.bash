# Stands in front of the program while the manual's commands are tested, so that the manual may show
# runs of any length. A run makes at most 200 steps, a video lasts a second, and an atlas
# makes 16 trials.
# shellcheck shell=bash

atomarium() {
    local word last='' bounded='' words=()
    for word in "$@"; do
        case $last in
        --steps) word=$(awk -v n="$word" 'BEGIN { print (n + 0 == n && n > 200 ? 200 : n) }') bounded=yes ;;
        --trials) word=$((word > 16 ? 16 : word)) ;;
        --seconds) word=1 bounded=yes ;;
        esac
        words+=("$word")
        last=$word
    done
    if [[ -z $bounded && ${1-} =~ ^(run|render|sweep|evolve|atlas)$ ]]; then
        words+=(--steps 200)
    fi
    command atomarium "${words[@]}"
}

# Makes the tasks of a job array one after another. Slurm's default limit on their indices holds.
sbatch() {
    local word last=0 task
    for word in "$@"; do
        [[ $word != --array=* ]] || last=${word##*-}
    done
    ((last <= 1000)) || return
    for task in $(seq "$last"); do
        SLURM_ARRAY_TASK_ID=$task sh -c "${!#}"
    done
}
