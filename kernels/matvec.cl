// A 4x4 matrix times a vector, one work item to a row.
__kernel void matvec(__global const float4 *rows, __global const float4 *vector, __global float *product)
{
    const size_t row = get_global_id(0);
    product[row] = dot(rows[row], vector[0]);
}
