"""Applies a fitted tablewash recipe to CSV files on Spark.

    spark-submit apply_recipe.py RECIPE.json INPUT OUTPUT_FOLDER [PARTITIONS]
"""
import csv
import io
import json
import os
import subprocess
import sys

from pyspark import SparkFiles
from pyspark.sql import SparkSession
from pyspark.sql.types import StringType, StructField, StructType

# A partition is a header and rows, whatever stood around them in the file that the recipe was fitted on.
FLAGS = ["--header", "--skip-rows", "0", "--unit-rows", "0", "--footer-rows", "0", "--keep-blank-rows"]
FLAGS += ["--encoding", "utf-8", "--delimiter", ",", "--quote", '"', "--escape", '"']
FLAGS += ["--stream", "--quiet", "--threads", "1"]


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def reading_of(recipe_path):
    with open(recipe_path, encoding="utf-8") as saved:
        return json.load(saved)["reading"] or {}


def type_flags(reading):
    """Holds every partition to the recipe's types, so that a stray word cannot turn a column into text in just one."""
    types = reading.get("types")
    named = types.items() if isinstance(types, dict) else []
    return [f"--types={column}={kind}" for column, kind in named if kind != "text"]


def apply_recipe(frame, recipe_path):
    """A DataFrame of strings in, and one of strings out."""
    frame.sparkSession.sparkContext.addFile(recipe_path)
    name, header = os.path.basename(recipe_path), frame.columns
    flags = FLAGS + type_flags(reading_of(recipe_path))

    def apply(rows, recipe=None):
        command = ["tablewash", "apply", recipe or SparkFiles.get(name), *flags]
        written = subprocess.run(command, input=as_csv([header, *rows]), stdout=subprocess.PIPE, check=True).stdout
        csv.field_size_limit(sys.maxsize)
        # Parsed as CSV and not split into lines, since a cell may hold a line break.
        return csv.reader(io.StringIO(written.decode(), newline=""))

    def apply_to_partition(rows):
        cleaned = apply(rows)
        next(cleaned)
        return ([cell or None for cell in row] for row in cleaned)

    names = next(apply([], recipe_path))
    return frame.rdd.mapPartitions(apply_to_partition).toDF(StructType([StructField(n, StringType()) for n in names]))


if __name__ == "__main__":
    recipe_path, source, destination, *partitions = sys.argv[1:]
    reading = reading_of(recipe_path)
    spark = SparkSession.builder.appName("tablewash").getOrCreate()
    rfc4180 = dict(header=True, escape='"', ignoreLeadingWhiteSpace=False, ignoreTrailingWhiteSpace=False)
    frame = spark.read.csv(source, sep=reading.get("delimiter", ","), multiLine=True, **rfc4180)
    if partitions:
        frame = frame.repartition(int(partitions[0]))
    apply_recipe(frame, recipe_path).write.csv(destination, **rfc4180)
