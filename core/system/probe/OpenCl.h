#pragma once

#include "core/system/vendor/Client.h"

namespace gpuready {

// What is registered with the loader that the judged environment would use, and what could be. It calls no OpenCL.
OpenCl findOpenClDrivers(const Snapshot &snapshot, const QString &root = "/");
// Adds the loader's answer, and loads each library alone if that answer lacks a platform.
void addOpenClListing(OpenCl &openCl, const VendorClient::Outcome<OpenCl> &listing, const VendorClient &client);

} // namespace gpuready
