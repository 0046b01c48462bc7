// result[i] = 2 * a[i] + b[i], one thread to an element. Built by the toolkit under test, so it is plain enough for
// every nvcc.
extern "C" __global__ void scale_add(const float *a, const float *b, float *result)
{
    const unsigned int i = blockIdx.x * blockDim.x + threadIdx.x;
    result[i] = 2.0f * a[i] + b[i];
}
