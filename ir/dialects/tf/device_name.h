// Device names, such as /job:worker/replica:0/task:1/device:GPU:0. Any part may be left open.
#pragma once

#include "ir/support/buffer.h"

enum { DEVICE_JOB, DEVICE_REPLICA, DEVICE_TASK, DEVICE_TYPE, DEVICE_INDEX, DEVICE_PART_COUNT };

typedef struct DeviceName {
  Text parts[DEVICE_PART_COUNT];  // empty where open
} DeviceName;

// Also reads the old spellings /cpu:0 and /GPU:0. Returns false if `text` is not a device name.
bool device_name_parse(Text text, DeviceName *name);
// Fills the open parts of `name` from `defaults`.
void device_name_complete(DeviceName *name, const DeviceName *defaults);
void device_name_print(const DeviceName *name, Buffer *out);
