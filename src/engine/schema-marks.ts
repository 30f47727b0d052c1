import * as z from 'zod';

type Schema = z.core.$ZodType;

/** Notes on schemas that only the engine reads. Unlike `.meta()`, they stay out of the published JSON Schemas. */
export class SchemaMarks<Mark> {
  private readonly marks = new WeakMap<Schema, Mark>();

  /** Returns a marked copy, since one schema serves many fields. */
  add<S extends z.ZodType>(schema: S, mark: Mark): S {
    const copy = schema.clone();
    this.marks.set(copy, mark);
    return copy;
  }

  /** `.meta()`, `.describe()` and checks such as `.max()` make a copy, which keeps the marks of its original. */
  of(schema: Schema | undefined): Mark | undefined {
    return schema && (this.marks.get(schema) ?? this.of(schema._zod.parent));
  }
}

/** The schema that a wrapper, such as `.optional()`, `.default()` or a transform, has the stored shape of. */
export function wrappedBy(schema: Schema): Schema | undefined {
  if (schema instanceof z.ZodPipe) return schema.out instanceof z.ZodTransform ? schema.in : schema.out;
  const { def } = schema._zod;
  return 'innerType' in def && def.innerType instanceof z.ZodType ? def.innerType : undefined;
}
