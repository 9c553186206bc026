#include "storage/failing_disk.hpp"

#include <unistd.h>
#include <atomic>
#include <cerrno>

namespace naiad {
namespace {

std::atomic<int> calls_until_failure = 0;
std::atomic<int> failures_left = 0;

bool call_fails() {
    if (failures_left == 0 || --calls_until_failure >= 0) return false;
    --failures_left;
    errno = ENOSPC;
    return true;
}

}  // namespace

FailingDisk::FailingDisk(int sound_calls, int failing_calls) {
    calls_until_failure = sound_calls;
    failures_left = failing_calls;
}

FailingDisk::~FailingDisk() { failures_left = 0; }

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the linker's wrappers can only share globals
bool FailingDisk::has_failed() const { return calls_until_failure < 0; }

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the linker chooses these names
#define NAIAD_WRAP(name, parameters, arguments) \
    extern "C" int __real_##name parameters;    \
    extern "C" int __wrap_##name parameters { return call_fails() ? -1 : __real_##name arguments; }

NAIAD_WRAP(fsync, (int file), (file))
NAIAD_WRAP(ftruncate, (int file, off_t size), (file, size))
NAIAD_WRAP(rename, (const char* from, const char* to), (from, to))
NAIAD_WRAP(link, (const char* from, const char* to), (from, to))
NAIAD_WRAP(unlink, (const char* path), (path))
NAIAD_WRAP(mkdir, (const char* path, mode_t mode), (path, mode))

extern "C" ssize_t __real_write(int file, const void* bytes, size_t size);
extern "C" ssize_t __wrap_write(int file, const void* bytes, size_t size) {
    if (!call_fails()) return __real_write(file, bytes, size);
    if (calls_until_failure < -1 || size < 2) return -1;
    ++failures_left;
    return __real_write(file, bytes, size / 2);
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

}  // namespace naiad
