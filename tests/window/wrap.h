/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Defines what the app calls in place of @name, given the linker's --wrap=name. The function itself
 * is then real_name(). */
#define WRAP(result, name, ...)                                                                    \
  result real_##name (__VA_ARGS__) __asm__ ("__real_" #name);                                      \
  result wrap_##name (__VA_ARGS__) __asm__ ("__wrap_" #name);                                      \
  result wrap_##name (__VA_ARGS__)
