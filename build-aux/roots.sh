# shellcheck shell=bash
# What the scripts that test in a fresh Debian root share.  They run as root, in a temporary folder,
# and mount things only in namespaces of their own.

top=$(realpath "$(dirname "$0")/..")
"$top/build-aux/install-packages" build check roots
work=$(mktemp -d)
chmod 755 "$work"
trap 'rm -rf --one-file-system "$work"' EXIT
trap 'echo "$0: line $LINENO failed" >&2' ERR

# Make the root $1 with this machine's Debian release.  The other arguments are for mmdebstrap.
make_root() {
  local root=$1
  shift
  unshare -m mmdebstrap --quiet --mode=root --dpkgopt=force-unsafe-io "$@" \
    "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$root"
}

# Put the last commit in the new folder $1.
clone_to() {
  git clone --quiet --no-hardlinks "$top" "$1"
}

# shellcheck disable=SC2016 # For the shell in the namespace.
enter_root='
  mount --rbind /dev "$1/dev"
  mount -t proc proc "$1/proc"
  exec chroot "$1" /usr/bin/env -i PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin HOME=/root \
    ${http_proxy:+"http_proxy=$http_proxy"} sh -ec "$2"'

# Run the shell commands $2 in the root $1.
in_root() {
  unshare -mpf --kill-child sh -ec "$enter_root" sh "$@" </dev/null
}

# Likewise in an arm64 root.  The namespace has its own table of binary formats, in which AArch64
# programs run under QEMU, and x86-64 executables fail as they do on an ARM machine.
in_arm64_root() {
  # shellcheck disable=SC2016
  unshare -Urmpf --kill-child sh -ec '
    formats=/proc/sys/fs/binfmt_misc
    mount -t binfmt_misc none $formats
    cat /usr/lib/binfmt.d/qemu-aarch64.conf >$formats/register
    printf %s ":x86-64:M:16:\\x02\\x00\\x3e\\x00::$1/bin/false:F" >$formats/register
    '"$enter_root" sh "$@" </dev/null
}
