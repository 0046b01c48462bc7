// Built as cuDNN 7.6.5 for CUDA 10.1, and as 9.1.0 for CUDA 12. Like the real 9, that one names its cuBLAS, loads a
// part by name at the first convolution, and aborts if it cannot.
#include "Export.h"

#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace {

struct Extent
{
    int count;
    int channels;
    int height;
    int width;
};

bool loadPart()
{
#if STANDIN_VERSION < 9000
    return true;
#elif defined(_WIN32)
    LoadLibraryA("cublas64_12.dll");
    return LoadLibraryA("cudnn_cnn64_9.dll") != nullptr;
#else
    dlopen("libcublas.so.12", RTLD_LAZY);
    return dlopen("libcudnn_cnn.so.9", RTLD_LAZY) != nullptr;
#endif
}

} // namespace

STANDIN size_t cudnnGetVersion()
{
    return STANDIN_VERSION;
}

STANDIN size_t cudnnGetCudartVersion()
{
    return STANDIN_VERSION < 9000 ? 10010 : 12040;
}

STANDIN const char *cudnnGetErrorString(int /*status*/)
{
    return "CUDNN_STATUS_STAND_IN";
}

STANDIN int cudnnCreate(Extent **object)
{
    *object = new Extent{};
    return 0;
}

STANDIN int cudnnCreateTensorDescriptor(Extent **object)
{
    return cudnnCreate(object);
}

STANDIN int cudnnCreateFilterDescriptor(Extent **object)
{
    return cudnnCreate(object);
}

STANDIN int cudnnCreateConvolutionDescriptor(Extent **object)
{
    return cudnnCreate(object);
}

STANDIN int cudnnSetTensor4dDescriptor(Extent *tensor, int, int, int n, int c, int h, int w)
{
    *tensor = {n, c, h, w};
    return 0;
}

STANDIN int cudnnSetFilter4dDescriptor(Extent *filter, int type, int layout, int k, int c, int h, int w)
{
    return cudnnSetTensor4dDescriptor(filter, layout, type, k, c, h, w);
}

STANDIN int cudnnSetConvolution2dDescriptor(Extent *, int, int, int, int, int, int, int, int)
{
    return 0;
}

STANDIN int cudnnGetConvolutionForwardWorkspaceSize(void *, void *, void *, void *, void *, int, size_t *bytes)
{
    *bytes = 0;
    return 0;
}

STANDIN int cudnnConvolutionForward(void *, const float *, const Extent *in, const float *x, const Extent *filter,
                                    const float *w, void *, int, void *, size_t, const float *, const Extent *out,
                                    float *y)
{
    if (!loadPart())
        std::abort();
    for (int k = 0; k < out->channels; ++k) {
        for (int pixel = 0; pixel < out->height * out->width; ++pixel, ++y) {
            int weight = k * filter->channels * filter->height * filter->width;
            *y = 0;
            for (int c = 0; c < in->channels; ++c) {
                for (int r = 0; r < filter->height; ++r) {
                    for (int s = 0; s < filter->width; ++s)
                        *y += w[weight++]
                              * x[(c * in->height + pixel / out->width + r) * in->width + pixel % out->width + s];
                }
            }
        }
    }
    return 0;
}
