#include "ir/dialects/tf/device_name.h"

static const char *const labels[] = {"job", "replica", "task", "device"};

static bool read_part(Text text, size_t part, DeviceName *name) {
  bool is_word = part == DEVICE_JOB || part == DEVICE_TYPE;
  if (text_is(text, "*")) {
    name->parts[part] = (Text){0};
    return true;
  }
  if (!text.size || (is_word && !is_letter(text.data[0]))) return false;
  for (const char *c = text.data; c < text.data + text.size; c++)
    if (!is_digit(*c) && !(is_word && (is_letter(*c) || *c == '_'))) return false;
  while (text.size > 1 && text.data[0] == '0') text = text_after(text, 1);
  name->parts[part] = text;
  return true;
}

// field ::= label ':' value | 'device' ':' type [':' index] | ('cpu' | 'gpu') ':' index
static bool read_field(Text field, DeviceName *name) {
  Text label = text_split(&field, ':');
  for (size_t part = 0; part < DEVICE_TYPE; part++)
    if (text_is(label, labels[part])) return read_part(field, part, name);
  if (text_is(label, "device"))
    return read_part(text_split(&field, ':'), DEVICE_TYPE, name) &&
           read_part(field.size ? field : text_of("*"), DEVICE_INDEX, name);
  bool is_cpu = text_is(label, "cpu") || text_is(label, "CPU");
  name->parts[DEVICE_TYPE] = text_of(is_cpu ? "CPU" : "GPU");
  return (is_cpu || text_is(label, "gpu") || text_is(label, "GPU")) &&
         read_part(field, DEVICE_INDEX, name);
}

bool device_name_parse(Text text, DeviceName *name) {
  *name = (DeviceName){0};
  if (text.size && text_split(&text, '/').size) return false;
  while (text.size)
    if (!read_field(text_split(&text, '/'), name)) return false;
  return true;
}

void device_name_complete(DeviceName *name, const DeviceName *defaults) {
  for (size_t part = 0; part < DEVICE_PART_COUNT; part++)
    if (!name->parts[part].size) name->parts[part] = defaults->parts[part];
}

void device_name_print(const DeviceName *name, Buffer *out) {
  for (size_t part = 0; part <= DEVICE_TYPE; part++)
    if (name->parts[part].size)
      buffer_format(out, "/%s:%.*s", labels[part], TEXT_ARGS(name->parts[part]));
  if (!name->parts[DEVICE_TYPE].size) return;
  buffer_append_char(out, ':');
  buffer_append_text(out,
                     name->parts[DEVICE_INDEX].size ? name->parts[DEVICE_INDEX] : text_of("*"));
}
