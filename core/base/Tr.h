#pragma once

#include <QCoreApplication>

namespace gpuready {

// All of the product's text is in this one translation context.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(gpuready)
};

} // namespace gpuready
