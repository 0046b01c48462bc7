// For libraries that only have to exist and load: the runtime, cuDNN's parts, zlibwapi.
#include "Export.h"

STANDIN int standInFunction()
{
    return 0;
}
