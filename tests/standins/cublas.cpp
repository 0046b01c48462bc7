#include "Export.h"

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
    return 0;
}
