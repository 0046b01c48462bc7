// Compiles only if core/vendor/NvidiaApi.h agrees with NVIDIA's own headers.
#include "core/vendor/NvidiaApi.h"

#include <cublas_v2.h>
#include <cuda.h>
#include <cudnn.h>

#include <string_view>

namespace {

using namespace gpuready::vendor;

// A handle may be declared as any pointer, GPU memory as an integer, and an enum as an int.
// NOLINTBEGIN(bugprone-sizeof-expression): the sizes of pointers are meant
template<class Ours, class Theirs>
constexpr bool passesAlike()
{
    if constexpr (std::is_pointer_v<Ours> && std::is_pointer_v<Theirs>) {
        using Target = std::remove_cv_t<std::remove_pointer_t<Ours>>;
        if constexpr (!std::is_void_v<Target>)
            return sizeof(Target) == sizeof(std::remove_pointer_t<Theirs>);
    }
    return sizeof(Ours) == sizeof(Theirs) && std::is_floating_point_v<Ours> == std::is_floating_point_v<Theirs>;
}
// NOLINTEND(bugprone-sizeof-expression)

template<class Result, class... Ours, class TheirResult, class... Theirs>
constexpr bool agrees(Symbol<Result(Ours...)> /*ours*/, TheirResult (* /*theirs*/)(Theirs...))
{
    return passesAlike<Result, TheirResult>() && (passesAlike<Ours, Theirs>() && ...);
}

#define AGREES(ours, theirs) static_assert(agrees(ours, &(theirs)) && std::string_view((ours).name) == #theirs)

AGREES(cu::init, cuInit);
AGREES(cu::driverVersion, cuDriverGetVersion);
AGREES(cu::errorName, cuGetErrorName);
AGREES(cu::deviceCount, cuDeviceGetCount);
AGREES(cu::device, cuDeviceGet);
AGREES(cu::deviceName, cuDeviceGetName);
AGREES(cu::deviceAttribute, cuDeviceGetAttribute);
AGREES(cu::deviceMemory, cuDeviceTotalMem_v2);
AGREES(cu::synchronize, cuCtxSynchronize);
AGREES(cu::allocate, cuMemAlloc_v2);
AGREES(cu::copyToDevice, cuMemcpyHtoD_v2);
AGREES(cu::copyToHost, cuMemcpyDtoH_v2);
AGREES(cu::loadModule, cuModuleLoadData);
AGREES(cu::findKernel, cuModuleGetFunction);
AGREES(cu::launch, cuLaunchKernel);
// CUDA 13's headers no longer declare this one; drivers still export it.
using CreateContext = CUresult (*)(CUcontext *, unsigned int, CUdevice);
static_assert(agrees(cu::createContext, CreateContext()));
static_assert(cu::busAttribute == CU_DEVICE_ATTRIBUTE_PCI_BUS_ID
              && cu::slotAttribute == CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID
              && cu::domainAttribute == CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID
              && cu::majorAttribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
              && cu::minorAttribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);

AGREES(cublas::create, cublasCreate_v2);
AGREES(cublas::multiply, cublasSgemm_v2);
static_assert(cublas::notTransposed == CUBLAS_OP_N);

AGREES(cudnn::version, cudnnGetVersion);
AGREES(cudnn::cudaVersion, cudnnGetCudartVersion);
AGREES(cudnn::errorName, cudnnGetErrorString);
AGREES(cudnn::create, cudnnCreate);
AGREES(cudnn::createTensor, cudnnCreateTensorDescriptor);
AGREES(cudnn::createFilter, cudnnCreateFilterDescriptor);
AGREES(cudnn::createConvolution, cudnnCreateConvolutionDescriptor);
AGREES(cudnn::setTensor, cudnnSetTensor4dDescriptor);
AGREES(cudnn::setFilter, cudnnSetFilter4dDescriptor);
AGREES(cudnn::setConvolution, cudnnSetConvolution2dDescriptor);
AGREES(cudnn::workspaceSize, cudnnGetConvolutionForwardWorkspaceSize);
AGREES(cudnn::convolve, cudnnConvolutionForward);
static_assert(cudnn::floatType == CUDNN_DATA_FLOAT && cudnn::nchwLayout == CUDNN_TENSOR_NCHW
              && cudnn::crossCorrelation == CUDNN_CROSS_CORRELATION
              && cudnn::implicitGemm == CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM);

} // namespace
