#include "storage/folders.hpp"

#include <pwd.h>
#include <unistd.h>
#include <cstdlib>

namespace naiad {
namespace {

namespace fs = std::filesystem;

fs::path xdg_folder(const char* variable, const char* usual) {
    // The XDG specification has relative paths ignored.
    const char* given = std::getenv(variable);
    return (given && given[0] == '/' ? fs::path(given) : home_folder() / usual) / "naiad";
}

}  // namespace

fs::path home_folder() {
    if (const char* home = std::getenv("HOME"); home && home[0] != '\0') return home;
    const passwd* user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

fs::path save_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

fs::path config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace naiad
