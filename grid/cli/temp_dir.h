#include "grid/base/temp_dir.h"
