# Shared by the scripts here, the benchmarks and .ci/run. Source it; it leaves the working folder alone.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Lists the packages in the sections of packages.txt that have any of these names.
packages_for() {
    awk -v wanted=" $* " '
        /^\[/ { gsub(/[][]/, ""); on = 0; for (i = 1; i <= NF; i++) on += index(wanted, " " $i " "); next }
        on && NF && !/^#/ { print $1 }' "$root/packaging/packages.txt"
}

# Installs whatever is missing of the named sections of packages.txt, saying first what that is.
install_packages() {
    local wanted missing=() package as_root=()
    mapfile -t wanted < <(packages_for "$@")

    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build fails, install your system's equivalents of: ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing: ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "There is no sudo. Install those as root, then try again." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build PRESET [CMAKE-OPTION...]. Its output goes to standard error, leaving standard output to the program.
build() {
    local preset=$1
    shift
    (
        cd "$root" || exit
        cmake --preset "$preset" --log-level=WARNING "$@" >/dev/null
        cmake --build --preset "$preset" --parallel "$(nproc)"
    ) </dev/null >&2
}
