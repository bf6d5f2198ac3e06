// --view-op-graph: draws the IR in Graphviz's language. An op is a node, coloured by its name; a
// block, and an op with regions, is a cluster around an invisible node at which edges end.
#include "ir/support/map.h"
#include "passes/core/pass.h"

enum { MOST_ELEMENTS_SHOWN = 16 };

typedef struct Drawing {
  PassRun *run;
  Buffer out;
  size_t depth, last_number, longest_label;
  bool shows_attrs, shows_types;
  Map numbers;  // of the node of each op and block argument; a cluster's is one less
  Map hues;     // by OpDef, from 1
} Drawing;

// Labels.

static const char *shortened(Drawing *drawing, const char *text) {
  if (strlen(text) <= drawing->longest_label) return text;
  return arena_format(&drawing->run->scratch, "%.*s...", (int)drawing->longest_label, text);
}

static void label_attr(Drawing *drawing, const Attr *attr, Buffer *label) {
  Context *context = drawing->run->context;
  if (attr->kind == ATTR_DENSE && attr->is_splat) {
    buffer_append_string(label, attr_text(context, attr));
  } else if (attr_is_elements(attr) && type_element_count(attr->type) > MOST_ELEMENTS_SHOWN) {
    buffer_append_repeated(label, '[', type_dims(attr->type).count);
    buffer_append_string(label, "...");
    buffer_append_repeated(label, ']', type_dims(attr->type).count);
    buffer_format(label, " : %s", type_text(context, attr->type));
  } else if (attr->kind == ATTR_ARRAY && attr->count > MOST_ELEMENTS_SHOWN) {
    buffer_append_string(label, "[...]");
  } else {
    buffer_append_string(label, shortened(drawing, attr_text(context, attr)));
  }
}

static void label_types(Drawing *drawing, const Op *op, Buffer *label) {
  Buffer types = {0};
  for (size_t i = 0; i < op->result_count; i++)
    buffer_format(&types, "%s%s", i ? ", " : "",
                  type_text(drawing->run->context, op_result_type(op, i)));
  buffer_format(label, " : (%s)", shortened(drawing, buffer_text(&types).data));
  buffer_free(&types);
}

static void write_quoted(Buffer *out, Text text) {
  buffer_append_char(out, '"');
  for (const char *c = text.data; c < text.data + text.size; c++) {
    if (*c == '\n')
      buffer_append_string(out, "\\n");
    else if (*c == '"' || *c == '\\')
      buffer_format(out, "\\%c", *c);
    else
      buffer_format(out, *c < ' ' || *c > '~' ? "\\%03o" : "%c", (unsigned char)*c);
  }
  buffer_append_char(out, '"');
}

static void write_label(Drawing *drawing, const Op *op) {
  Buffer label = {0};
  buffer_append_string(&label, op->def->name);
  if (drawing->shows_types) label_types(drawing, op, &label);
  if (drawing->shows_attrs) buffer_append_char(&label, '\n');
  const Attr *attrs = drawing->shows_attrs ? op_all_attrs(drawing->run->context, op) : NULL;
  for (size_t i = 0; i < dictionary_count(attrs); i++) {
    buffer_format(&label, "\n%s: ", attrs->entries[i].name->data);
    label_attr(drawing, attrs->entries[i].value, &label);
  }
  buffer_append_string(&drawing->out, "label = ");
  write_quoted(&drawing->out, buffer_text(&label));
  buffer_free(&label);
}

// Nodes and clusters.

static Buffer *new_line(Drawing *drawing) {
  buffer_append_repeated(&drawing->out, ' ', 2 * drawing->depth);
  return &drawing->out;
}

static size_t number_node(Drawing *drawing, const void *owner) {
  map_set_number(&drawing->numbers, owner, ++drawing->last_number);
  return drawing->last_number;
}

static void open_cluster(Drawing *drawing, const void *owner) {
  buffer_format(new_line(drawing), "subgraph cluster_%zu {\n", ++drawing->last_number);
  drawing->depth++;
  buffer_format(new_line(drawing), "v%zu [label = \" \", shape = plain];\n",
                number_node(drawing, owner));
}

static void close_cluster(Drawing *drawing) {
  drawing->depth--;
  buffer_append_string(new_line(drawing), "}\n");
}

static void draw_op(Drawing *drawing, const Op *op);

static void draw_block(Drawing *drawing, const Block *block) {
  open_cluster(drawing, block);
  buffer_append_string(new_line(drawing), "label = \"\";\n");
  for (size_t i = 0; i < block->argument_count; i++)
    buffer_format(new_line(drawing), "v%zu [label = \"arg%zu\", shape = ellipse];\n",
                  number_node(drawing, block->arguments[i]), i);
  FOR_EACH_OP(op, block) draw_op(drawing, op);
  close_cluster(drawing);
}

static void draw_op(Drawing *drawing, const Op *op) {
  if (!op->region_count) {
    size_t millionths =
        (2000000 * (map_get_number(&drawing->hues, op->def) - 1) / drawing->hues.count + 1) / 2;
    buffer_format(new_line(drawing), "v%zu [fillcolor = \"0.%06zu 1.0 1.0\", ",
                  number_node(drawing, op), millionths);
    write_label(drawing, op);
    buffer_append_string(&drawing->out, ", shape = ellipse, style = filled];\n");
    return;
  }
  open_cluster(drawing, op);
  new_line(drawing);
  write_label(drawing, op);
  buffer_append_string(&drawing->out, ";\n");
  for (size_t i = 0; i < op->region_count; i++) {
    FOR_EACH_BLOCK(block, op_region(op, i)) draw_block(drawing, block);
  }
  close_cluster(drawing);
}

// Edges.

// `from` is an op or a block argument. Graphviz cannot place a label on an edge of a cluster.
static void draw_edge(Drawing *drawing, const void *from, bool is_from_cluster, const Op *to,
                      const char *label, const char *style) {
  size_t tail = map_get_number(&drawing->numbers, from),
         head = map_get_number(&drawing->numbers, to);
  Buffer *out = new_line(drawing);
  buffer_format(out, "v%zu -> v%zu [", tail, head);
  if (!is_from_cluster && !to->region_count) buffer_format(out, "label = \"%s\", ", label);
  if (to->region_count) buffer_format(out, "lhead = cluster_%zu, ", head - 1);
  if (is_from_cluster) buffer_format(out, "ltail = cluster_%zu, ", tail - 1);
  buffer_format(out, "style = %s];\n", style);
}

static void draw_control_flow(Drawing *drawing, const Op *root) {
  FOR_EACH_OP_POSTORDER(op, root) {
    if (op != root && op->prev)
      draw_edge(drawing, op->prev, op->prev->region_count, op, "", "dashed");
  }
}

static void draw_data_flow(Drawing *drawing, const Op *root) {
  FOR_EACH_OP_POSTORDER(op, root) {
    for (size_t i = 0; i < op->operand_count; i++) {
      const Op *producer = value_op(op_operand(op, i));
      const char *label =
          op->operand_count > 1 ? arena_format(&drawing->run->scratch, "%zu", i) : "";
      draw_edge(drawing, producer ? (const void *)producer : op_operand(op, i),
                producer && producer->region_count, op, label, "solid");
    }
  }
}

static bool run_view_op_graph(PassRun *run, Op *root) {
  Drawing drawing = {.run = run,
                     .depth = 1,
                     .longest_label = (size_t)option_int(run->instance, "max-label-len"),
                     .shows_attrs = option_bool(run->instance, "print-attrs"),
                     .shows_types = option_bool(run->instance, "print-result-types")};
  FOR_EACH_OP_POSTORDER(op, root) {
    if (!map_has(&drawing.hues, op->def))
      map_set_number(&drawing.hues, op->def, drawing.hues.count + 1);
  }
  buffer_append_string(&drawing.out, "digraph G {\n  compound = true;\n");
  draw_op(&drawing, root);
  if (option_bool(run->instance, "print-control-flow-edges")) draw_control_flow(&drawing, root);
  if (option_bool(run->instance, "print-data-flow-edges")) draw_data_flow(&drawing, root);
  buffer_append_string(&drawing.out, "}\n");
  report_text(run->context, &drawing.out);
  map_free(&drawing.numbers);
  map_free(&drawing.hues);
  return true;
}

const Pass view_op_graph_pass = {
    .name = "view-op-graph",
    .summary = "Draw the IR for Graphviz, on standard error",
    .options =
        (const PassOption[]){
            {"max-label-len", OPTION_INT, "20", "Most characters of an attribute or of the types"},
            {"print-attrs", OPTION_BOOL, "true", "Show attributes"},
            {"print-control-flow-edges", OPTION_BOOL, "false",
             "Join each op to the next with dashes"},
            {"print-data-flow-edges", OPTION_BOOL, "true", "Join each value to its users"},
            {"print-result-types", OPTION_BOOL, "true", "Show result types"},
            {0}},
    .run = run_view_op_graph,
};
