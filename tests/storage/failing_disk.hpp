// The linker passes the program's calls that change the disk through here, so that a test can make them fail.
#pragma once

namespace naiad {

class FailingDisk {
public:
    /// After `sound_calls`, the next `failing_calls` fail as on a full disk. The first write among them is half done.
    FailingDisk(int sound_calls, int failing_calls);
    FailingDisk(const FailingDisk&) = delete;
    FailingDisk& operator=(const FailingDisk&) = delete;
    ~FailingDisk();

    bool has_failed() const;
};

}  // namespace naiad
