"""Short vectors that stay in the processor's registers. Numba's own loops over 16 numbers are several times slower."""

import operator

from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

# For code that allocates nothing: counting references to its arrays would cost more than its work.
kernel = njit(_nrt=False, error_model="numpy", no_cfunc_wrapper=True)

_LANE = ir.IntType(32)


class Vector(types.Type):
    def __init__(self, dtype, width):
        self.dtype, self.width = dtype, width
        super().__init__(f"Vector({dtype}, {width})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager, vector):
        super().__init__(manager, vector, ir.VectorType(manager.lookup(vector.dtype).get_value_type(), vector.width))


def _address(context, builder, array_type, array, start, vector):
    data = context.make_array(array_type)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [start]), context.get_value_type(vector).as_pointer())


def loader(width):
    """A function `load(array, start)` that gives `width` numbers of a contiguous array. It checks no bounds."""

    @intrinsic
    def load(typing, array, start):
        vector = Vector(array.dtype, width)

        def build(context, builder, signature, args):
            return builder.load(_address(context, builder, array, *args, vector), align=1)

        return vector(array, types.intp), build

    return load


@intrinsic
def store(typing, array, start, vector):
    def build(context, builder, signature, args):
        builder.store(args[2], _address(context, builder, array, *args[:2], vector), align=1)

    return types.none(array, types.intp, vector), build


@intrinsic
def where_positive(typing, test, vector):
    """The vector, with zero in each place where `test` is not above zero."""

    def build(context, builder, signature, args):
        zero = ir.Constant(args[0].type, None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[1], zero)

    return vector(test, vector), build


@intrinsic
def dot(typing, left, right):
    def build(context, builder, signature, args):
        shape = ir.FunctionType(ir.FloatType(), [ir.FloatType(), args[0].type])
        total = cgutils.get_or_insert_function(builder.module, shape, f"llvm.vector.reduce.fadd.v{left.width}f32")
        return builder.call(total, [ir.FloatType()(0), builder.fmul(*args)], fastmath=("fast",))

    return types.float32(left, right), build


@intrinsic
def _add(typing, left, right):
    return left(left, right), lambda context, builder, signature, args: builder.fadd(*args, flags=("fast",))


@intrinsic
def _scale(typing, vector, factor):
    def build(context, builder, signature, args):
        first = builder.insert_element(ir.Constant(args[0].type, None), args[1], _LANE(0))
        spread = builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_LANE, vector.width), None))
        return builder.fmul(args[0], spread, flags=("fast",))

    return vector(vector, types.float32), build


@overload(operator.add)
@overload(operator.iadd)
def _vector_plus_vector(left, right):
    return (lambda left, right: _add(left, right)) if isinstance(left, Vector) else None


@overload(operator.mul)
def _vector_times_number(left, right):
    return (lambda left, right: _scale(left, right)) if isinstance(left, Vector) else None
