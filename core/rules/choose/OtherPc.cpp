#include "core/rules/choose/OtherPc.h"

#include "core/model/catalog/GpuNames.h"

namespace gpuready {

Snapshot PcDescription::asBarePc(Os defaultOs, const Catalog &catalog) const
{
    return appliedTo({.os = defaultOs, .gpus = {gpuNamed(gpu, catalog)}});
}

Snapshot PcDescription::appliedTo(Snapshot pc) const
{
    // Under another system, nothing that is installed here counts.
    if (os && *os != pc.os)
        pc = {.os = *os, .gpus = pc.gpus};
    pc.processEnvironment.os = pc.os;
    if (pc.systemName.isEmpty())
        pc.systemName = pc.os == Os::Windows ? "Windows" : "Linux";
    if (driver.isKnown()) {
        pc.driver.version = driver;
        pc.driver.answer = Answer::NotAsked;
    }
    // An account that is none may still know the password of one, so only the user's word counts.
    pc.isAdministrator = !lacksAdministrator;
    return pc;
}

} // namespace gpuready
