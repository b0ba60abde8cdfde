// Package dataset makes labelled points, and reads them from tables.
//
// A table is read in two stages, so that a choice of columns can be changed
// without reading again. [Read] turns bytes into a [Table] and describes its
// columns. [Table.Select] turns a Table and a [Choice] into examples. Both take
// time and memory in proportion to the table's size.
package dataset
