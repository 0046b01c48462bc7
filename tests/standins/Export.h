#pragma once

// Stand-ins give the states that a build machine cannot have. They compute on the CPU, reach the product through the
// ordinary loader path, and are never shipped.
#ifdef _WIN32
#define STANDIN extern "C" __declspec(dllexport)
#else
#define STANDIN extern "C"
#endif
