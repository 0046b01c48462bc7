#pragma once

namespace gpuready {

// For the Windows installer, whose own language cuts a long Path short: adds this program's folder to the end of the
// user's Path, or takes it off. False if that changed nothing.
bool setOwnFolderOnPath(bool isOn);

} // namespace gpuready
