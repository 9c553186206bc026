// Exits with 0 if games come out here as they do everywhere else. It is built as WebAssembly.
#include "session/driver/playout_signature.hpp"
#include "support/playout.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): that would be a failure like any other
int main() { return naiad::work_out_signature() == naiad::playout_signature ? 0 : 1; }
