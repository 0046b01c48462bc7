// cuBLAS, NVRTC, cuFFT, cuRAND, cuSOLVER and cuSPARSE.
#include "Export.h"

#include <algorithm>
#include <complex>
#include <cstring>
#include <numbers>

[[gnu::constructor]] static void onLoading()
{
    if (variableIs("STANDIN_WRONG", "loading"))
        std::abort();
}

STANDIN int cublasCreate_v2(void ** /*handle*/)
{
    return 0;
}

STANDIN int cublasSgemm_v2(void *, int, int, int m, int n, int k, const float *alpha, const float *a, int lda,
                           const float *b, int ldb, const float *, float *c, int ldc)
{
    for (int column = 0; column < n; ++column) {
        for (int row = 0; row < m; ++row) {
            float sum = 0;
            for (int i = 0; i < k; ++i)
                sum += a[i * lda + row] * b[column * ldb + i];
            c[column * ldc + row] = *alpha * sum;
        }
    }
    return spoil(__func__, c[m * n - 1]);
}

STANDIN int nvrtcCreateProgram(void **, const char *, const char *, int, const char **, const char **)
{
    return 0;
}

STANDIN int nvrtcCompileProgram(void *, int, const char **)
{
    if (variableIs("STANDIN_WRONG", __func__))
        std::abort();
    return 0;
}

STANDIN int nvrtcGetPTXSize(void * /*program*/, size_t *size)
{
    *size = 4;
    return 0;
}

STANDIN int nvrtcGetPTX(void * /*program*/, char *text)
{
    std::memcpy(text, "ptx", 4);
    return 0;
}

STANDIN int cufftPlan1d(int *plan, int points, int /*type*/, int /*batch*/)
{
    *plan = points;
    return 0;
}

STANDIN int cufftExecC2C(int points, const std::complex<float> *in, std::complex<float> *out, int sign)
{
    for (int k = 0; k < points; ++k) {
        out[k] = 0;
        for (int n = 0; n < points; ++n)
            out[k] += in[n]
                      * std::polar(1.0F, static_cast<float>(sign * 2 * std::numbers::pi * (k * n % points) / points));
    }
    return spoil(__func__, out[points - 1]);
}

STANDIN int curandCreateGenerator(const char **generator, int /*kind*/)
{
    *generator = "curandGenerateUniform";
    return 0;
}

STANDIN int curandCreateGeneratorHost(const char **generator, int /*kind*/)
{
    *generator = "the host's";
    return 0;
}

STANDIN int curandSetPseudoRandomGeneratorSeed(void *, unsigned long long)
{
    return 0;
}

STANDIN int curandGenerateUniform(const char *generator, float *numbers, size_t count)
{
    for (size_t i = 0; i < count; ++i)
        numbers[i] = static_cast<float>(i * 37 % 101) / 101;
    return spoil(generator, numbers[count - 1]);
}

STANDIN int cusolverDnCreate(void ** /*handle*/)
{
    return 0;
}

STANDIN int cusolverDnSpotrf_bufferSize(void *, int, int, float *, int, int *size)
{
    *size = 1;
    return 0;
}

STANDIN int cusolverDnSpotrf(void *, int, int n, float *a, int lda, float *, int, int *)
{
    for (int column = 0; column < n; ++column) {
        for (int row = column; row < n; ++row) {
            float &value = a[column * lda + row];
            for (int k = 0; k < column; ++k)
                value -= a[k * lda + row] * a[k * lda + column];
            value = row == column ? std::sqrt(value) : value / a[column * lda + column];
        }
    }
    return spoil(__func__, a[n * n - 1]);
}

STANDIN int cusparseCreate(void ** /*handle*/)
{
    return 0;
}

STANDIN int cusparseXcoo2csr(void *, const int *rowOfEntry, int entries, int rows, int *starts, int)
{
    for (int row = 0; row <= rows; ++row)
        starts[row] = static_cast<int>(std::lower_bound(rowOfEntry, rowOfEntry + entries, row) - rowOfEntry);
    return spoil(__func__, starts[rows]);
}
