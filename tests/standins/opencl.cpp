// An OpenCL loader with one GPU. Registered with a real loader as a driver, it crashes that.
#include "Export.h"

#include <array>
#include <cstdio>

namespace {

constexpr unsigned deviceType = 0x1000;
constexpr unsigned long long gpuType = 4;

std::array<float *, 3> arguments;

int one(void **objects, unsigned *count)
{
    if (objects)
        *objects = &arguments;
    if (count)
        *count = 1;
    return 0;
}

} // namespace

STANDIN void *clGetExtensionFunctionAddress(const char * /*name*/)
{
    std::abort();
}

STANDIN int clGetPlatformIDs(unsigned /*room*/, void **platforms, unsigned *count)
{
    return one(platforms, count);
}

STANDIN int clGetDeviceIDs(void *, unsigned long long, unsigned, void **devices, unsigned *count)
{
    return one(devices, count);
}

// Every text is the same, and every number but the type is left as it is.
STANDIN int clGetDeviceInfo(void * /*device*/, unsigned what, size_t room, void *value, size_t *size)
{
    constexpr size_t textSize = 32;
    if (size)
        *size = textSize;
    else if (what == deviceType)
        *static_cast<unsigned long long *>(value) = gpuType;
    else if (room == textSize)
        std::snprintf(static_cast<char *>(value), room, "Stand-in");
    return 0;
}

STANDIN int clGetPlatformInfo(void *platform, unsigned what, size_t room, void *value, size_t *size)
{
    return clGetDeviceInfo(platform, what, room, value, size);
}

STANDIN void *clCreateContext()
{
    return nullptr;
}

STANDIN void *clCreateProgramWithSource()
{
    return nullptr;
}

STANDIN int clBuildProgram()
{
    if (variableIs("STANDIN_WRONG", "many queues") && !variableIs("CUDA_DEVICE_MAX_CONNECTIONS", "1"))
        std::abort();
    return 0;
}

STANDIN void *clCreateKernel()
{
    return nullptr;
}

STANDIN void *clCreateCommandQueue()
{
    return nullptr;
}

STANDIN void *clCreateBuffer(void *, unsigned long long, size_t, void *numbers, int *)
{
    return numbers;
}

STANDIN int clSetKernelArg(void * /*kernel*/, unsigned position, size_t /*size*/, float **buffer)
{
    arguments.at(position) = *buffer;
    return 0;
}

STANDIN int clEnqueueNDRangeKernel()
{
    const auto [matrix, vector, product] = arguments;
    for (int at = 0; at < 16; ++at)
        product[at / 4] = (at % 4 == 0 ? 0 : product[at / 4]) + matrix[at] * vector[at % 4];
    return spoil("matvec", product[3]);
}

STANDIN int clEnqueueReadBuffer()
{
    return 0;
}
