// Compiles only if core/system/vendor/NvidiaApi.h agrees with NVIDIA's own headers.
#include "core/system/vendor/NvidiaApi.h"

#include <cublas_v2.h>
#include <cuda.h>
#include <cudnn.h>
#include <cufft.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusparse.h>
#include <nvrtc.h>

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
AGREES(cu::memoryInfo, cuMemGetInfo_v2);
AGREES(cu::allocatePinned, cuMemAllocHost_v2);
AGREES(cu::startCopyToDevice, cuMemcpyHtoDAsync_v2);
AGREES(cu::startCopyToHost, cuMemcpyDtoHAsync_v2);
AGREES(cu::startCopyOnDevice, cuMemcpyDtoDAsync_v2);
AGREES(cu::loadModule, cuModuleLoadData);
AGREES(cu::findKernel, cuModuleGetFunction);
AGREES(cu::launch, cuLaunchKernel);
// CUDA 13's headers no longer declare this one; drivers still export it.
using CreateContext = CUresult (*)(CUcontext *, unsigned int, CUdevice);
static_assert(agrees(cu::createContext, CreateContext()));
static_assert(cu::busAttribute == CU_DEVICE_ATTRIBUTE_PCI_BUS_ID
              && cu::slotAttribute == CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID
              && cu::memoryClockAttribute == CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE
              && cu::busWidthAttribute == CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH
              && cu::domainAttribute == CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID
              && cu::majorAttribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
              && cu::minorAttribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);

AGREES(cublas::create, cublasCreate_v2);
AGREES(cublas::multiply, cublasSgemm_v2);
static_assert(cublas::notTransposed == CUBLAS_OP_N);

AGREES(nvrtc::create, nvrtcCreateProgram);
AGREES(nvrtc::compile, nvrtcCompileProgram);
AGREES(nvrtc::cubinSize, nvrtcGetCUBINSize);
AGREES(nvrtc::cubin, nvrtcGetCUBIN);
AGREES(nvrtc::ptxSize, nvrtcGetPTXSize);
AGREES(nvrtc::ptx, nvrtcGetPTX);
AGREES(nvrtc::logSize, nvrtcGetProgramLogSize);
AGREES(nvrtc::log, nvrtcGetProgramLog);

AGREES(cufft::plan, cufftPlan1d);
AGREES(cufft::transform, cufftExecC2C);
AGREES(curand::create, curandCreateGenerator);
AGREES(curand::createOnHost, curandCreateGeneratorHost);
AGREES(curand::setSeed, curandSetPseudoRandomGeneratorSeed);
AGREES(curand::uniform, curandGenerateUniform);
AGREES(cusolver::create, cusolverDnCreate);
AGREES(cusolver::workSize, cusolverDnSpotrf_bufferSize);
AGREES(cusolver::cholesky, cusolverDnSpotrf);
AGREES(cusparse::create, cusparseCreate);
AGREES(cusparse::compressRows, cusparseXcoo2csr);
static_assert(cufft::complexToComplex == CUFFT_C2C && cufft::forwards == CUFFT_FORWARD
              && curand::defaultGenerator == CURAND_RNG_PSEUDO_DEFAULT
              && cusolver::lowerTriangle == CUBLAS_FILL_MODE_LOWER
              && cusparse::countFromZero == CUSPARSE_INDEX_BASE_ZERO);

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
AGREES(cudnn::dataWorkspaceSize, cudnnGetConvolutionBackwardDataWorkspaceSize);
AGREES(cudnn::filterWorkspaceSize, cudnnGetConvolutionBackwardFilterWorkspaceSize);
AGREES(cudnn::backwardData, cudnnConvolutionBackwardData);
AGREES(cudnn::backwardFilter, cudnnConvolutionBackwardFilter);
AGREES(cudnn::createActivation, cudnnCreateActivationDescriptor);
AGREES(cudnn::setActivation, cudnnSetActivationDescriptor);
AGREES(cudnn::activate, cudnnActivationForward);
AGREES(cudnn::activateBackward, cudnnActivationBackward);
static_assert(cudnn::floatType == CUDNN_DATA_FLOAT && cudnn::nchwLayout == CUDNN_TENSOR_NCHW
              && cudnn::crossCorrelation == CUDNN_CROSS_CORRELATION
              && cudnn::plainAlgorithm == CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM
              && cudnn::plainAlgorithm == CUDNN_CONVOLUTION_BWD_DATA_ALGO_0
              && cudnn::plainAlgorithm == CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 && cudnn::relu == CUDNN_ACTIVATION_RELU
              && cudnn::propagateNan == CUDNN_PROPAGATE_NAN);

} // namespace
