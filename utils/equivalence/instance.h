// Small functions that hold a rule's pattern.
//
// Every choice of type, shape, constant and attribute is read from a genome, at a place that
// depends only on what is being chosen. Changing one gene so changes one thing about the instance,
// and a search can climb towards one that the rule's guards accept.
#pragma once

#include "ir/eval/evaluation.h"
#include "passes/rules/rule.h"

enum { GENE_COUNT = 2048, MOST_CONSULTED = 512 };

typedef struct Genome {
  uint8_t genes[GENE_COUNT];
  uint16_t consulted[MOST_CONSULTED];  // the places that the last instance depended on
  size_t consulted_count;
} Genome;

typedef struct Instance {
  Op *function, *root;  // `root` is null if the instance could not be completed
  size_t alternative;
  size_t op_count;  // of the ops that were built
  // Each op has run on arguments of these types. The function may declare vaguer ones.
  TypeVector argument_types;
  const OpDef *obstacle;  // an op that can never be run, if one was met
  uint64_t fingerprint;
} Instance;

Instance instance_build(Context *context, const Rule *rule, Genome *genome);
void instance_free(Context *context, Instance *instance);
