// Makes Windows take the programs' own imports from System32 only, as MSVC's /DEPENDENTLOADFLAG:0x800 does.
// MinGW has no such switch, so the structure that the switch fills is spelled out here.
#include <array>
#include <cstdint>

namespace {

struct LoadConfig
{
    std::uint32_t size = sizeof(LoadConfig);
    std::array<std::uint8_t, 74> before{};
    std::uint16_t dependentLoadFlags = 0x800;
    std::array<std::uint8_t, 32> after{};
};

} // namespace

// The linker looks for this name. Debian 12's does not yet, and packaging/windows/set-load-config.py steps in.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" __attribute__((used, aligned(8))) const LoadConfig _load_config_used{};
