// What loggers, CI systems and mail quoting put in front of a line.
#pragma once

#include "ir/support/text.h"

// The line without its prefixes, of which there may be several or none.
Text skip_log_prefixes(Text line);
