// The least that shows CUDA, cuBLAS and cuDNN at work: one process that makes a context, one matrix product and one
// convolution, at the sizes that `check` uses.
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <cublas_v2.h>
#include <cudnn.h>

static void check(int status)
{
    if (status != 0) {
        std::fprintf(stderr, "failed with %d\n", status);
        std::exit(1);
    }
}

static float *onesOnCard(size_t count)
{
    const std::vector<float> ones(count, 1);
    float *card;
    check(cudaMalloc(&card, count * sizeof(float)));
    check(cudaMemcpy(card, ones.data(), count * sizeof(float), cudaMemcpyHostToDevice));
    return card;
}

static float firstOf(const float *card)
{
    float first = 0;
    check(cudaMemcpy(&first, card, sizeof(float), cudaMemcpyDeviceToHost));
    return first;
}

static cudnnTensorDescriptor_t tensor(int channels, int side)
{
    cudnnTensorDescriptor_t shape;
    check(cudnnCreateTensorDescriptor(&shape));
    check(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, channels, side, side));
    return shape;
}

int main()
{
    const float one = 1, zero = 0;
    const float *input = onesOnCard(1024);
    float *output = onesOnCard(1024);

    cublasHandle_t cublas;
    check(cublasCreate(&cublas));
    check(cublasSgemm(cublas, CUBLAS_OP_N, CUBLAS_OP_N, 24, 16, 32, &one, input, 24, input, 32, &zero, output, 24));
    check(firstOf(output) != 32);

    cudnnHandle_t cudnn;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    check(cudnnCreate(&cudnn));
    check(cudnnCreateFilterDescriptor(&filter));
    check(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, 2, 3, 3));
    check(cudnnCreateConvolutionDescriptor(&convolution));
    check(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    check(cudnnConvolutionForward(cudnn, &one, tensor(2, 8), input, filter, input, convolution,
                                  CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, nullptr, 0, &zero, tensor(3, 6), output));
    check(firstOf(output) != 2 * 3 * 3);
}
