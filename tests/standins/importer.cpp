// A part of cuDNN 8.3 to 8.9, which imports zlibwapi.dll.
#include "Export.h"

extern "C" int standInFunction();

STANDIN int cudnnCnnInferVersionCheck()
{
    return standInFunction();
}
